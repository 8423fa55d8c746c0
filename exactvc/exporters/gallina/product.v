(** A direct product, in which the second factor runs fastest. *)
Definition product G H := let n := order H in Group (order G * n) (fun a b =>
  mul G (a / n) (b / n) * n + mul H (a mod n) (b mod n)).
