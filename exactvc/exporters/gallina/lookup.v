(** The function with these pairs, and with the default elsewhere. *)
Definition lookup {A} (default : A) (pairs : list (Z * A)) : Z -> A :=
  let key x := Z.to_pos (x + 1) in
  let tree := fold_left (fun t p => PositiveMap.add (key (fst p)) (snd p) t) pairs (PositiveMap.empty A) in
  fun x => match PositiveMap.find (key x) tree with Some a => a | None => default end.
Definition numbered {A} (l : list A) := combine (count_from 0 (length l)) l.
