(** A multiplication table, row times column. *)
Definition tabled (rows : list (list Z)) :=
  let row := lookup (fun _ => -1) (numbered (map (fun r => lookup (-1) (numbered r)) rows)) in
  Group (Z.of_nat (length rows)) row.
