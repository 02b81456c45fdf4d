include Boxed_integer.Derive (struct
  include Native

  let name = "Nativeint"
  let size_letter = "n"
end)

let size = 64
