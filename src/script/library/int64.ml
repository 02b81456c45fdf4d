include Boxed_integer.Derive (struct include Native let name = "Int64" end)
