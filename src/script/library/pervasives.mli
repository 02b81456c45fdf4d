include module type of struct include Stdlib end
