(** The element j n + i is r^i s^j, where s r = r^-1 s. *)
Definition dihedral n := Group (2 * n) (fun a b =>
  (if a <? n then a + b else a - b) mod n + (if xorb (a <? n) (b <? n) then n else 0)).
