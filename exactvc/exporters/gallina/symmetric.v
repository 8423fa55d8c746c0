(** All permutations, and the even ones, in lexicographic order. *)
Definition smaller p l := Z.of_nat (length (filter (fun q => Nat.ltb q p) l)).
Fixpoint rank (r : Z) (l : list nat) : Z :=
  match l with [] => r | p :: rest => rank (r * Z.of_nat (length l) + smaller p rest) rest end.
Fixpoint unrank (n : nat) (r : Z) : Z * list nat :=
  match n with
  | O => (r, [])
  | S k =>
    let (r, rest) := unrank k r in
    let (r, digit) := Z.div_eucl r (Z.of_nat n) in
    let p := Z.to_nat digit in
    (r, p :: map (fun q => if Nat.ltb q p then q else S q) rest)
  end.
Fixpoint inversions l := match l with [] => 0 | p :: rest => smaller p rest + inversions rest end.
Definition symmetric n :=
  Numbering (fold_left Z.mul (count_from 1 n) 1) (fun a => snd (unrank n a)) (rank 0).
Definition alternating n :=
  let all := symmetric n in
  Numbering ((size all + 1) / 2)
    (fun a => let l := images all (2 * a) in if Z.even (inversions l) then l else images all (2 * a + 1))
    (fun l => number all l / 2).
