let () = Tree.print (Tree.read Sys.argv.(1))
