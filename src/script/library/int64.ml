include Boxed_integer.Derive (struct include Native let name = "Int64" let size_letter = "L" end)
