type point = { x : float; mutable y : float }
type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree

type shape = Dot of point | Group of string * layer list
and layer = (int * shape) option
