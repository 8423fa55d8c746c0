(** Permutations in the order in which they are listed. *)
Definition listed (all : list (list Z)) :=
  let all := numbered (map (map Z.to_nat) all) in
  let code l := let n := Z.of_nat (length l) in fold_left (fun c p => n * c + Z.of_nat p) l 0 in
  let by_code := lookup (-1) (map (fun p => (code (snd p), fst p)) all) in
  Numbering (Z.of_nat (length all)) (lookup [] all) (fun l => by_code (code l)).
