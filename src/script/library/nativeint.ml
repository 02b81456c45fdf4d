include Boxed_integer.Derive (struct include Native let name = "Nativeint" end)

let size = 64
