(** A permutation is the list of its images, and a numbering leads from elements to permutations
    and back. The product a b applies a first, so the left action of a is its inverse. *)
Record numbering := Numbering { size : Z; images : Z -> list nat; number : list nat -> Z }.
Definition permuting N := Group (size N) (fun a b =>
  let second := images N b in number N (map (fun p => nth p second O) (images N a))).
Fixpoint position (p : nat) (l : list nat) : Z :=
  match l with [] => 0 | q :: l => if Nat.eqb p q then 0 else 1 + position p l end.
Definition pull N a p := position (Z.to_nat p) (images N a).
