val printf : ('a, out_channel, unit) format -> 'a
val eprintf : ('a, out_channel, unit) format -> 'a
val sprintf : ('a, unit, string) format -> 'a
val fprintf : out_channel -> ('a, out_channel, unit) format -> 'a
val bprintf : Buffer.t -> ('a, Buffer.t, unit) format -> 'a
val ibprintf : Buffer.t -> ('a, Buffer.t, unit) format -> 'a
val ifprintf : 'b -> ('a, 'b, 'c, unit) format4 -> 'a
val ksprintf : (string -> 'r) -> ('a, unit, string, 'r) format4 -> 'a
val kprintf : (string -> 'r) -> ('a, unit, string, 'r) format4 -> 'a
val kfprintf : (out_channel -> 'r) -> out_channel -> ('a, out_channel, unit, 'r) format4 -> 'a
val kbprintf : (Buffer.t -> 'r) -> Buffer.t -> ('a, Buffer.t, unit, 'r) format4 -> 'a
val ikbprintf : (Buffer.t -> 'r) -> Buffer.t -> ('a, Buffer.t, unit, 'r) format4 -> 'a
val ikfprintf : ('b -> 'r) -> 'b -> ('a, 'b, 'c, 'r) format4 -> 'a
