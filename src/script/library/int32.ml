include Boxed_integer.Derive (struct include Native let name = "Int32" let size_letter = "l" end)

let unsigned_to_int n = Some (to_int n land 0xFFFF_FFFF)
