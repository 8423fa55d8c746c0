(** The pixel (i, j) of a periodic image is the point i n + j. The element s n^2 + t negates j if
    s >= 4, makes s mod 4 quarter turns (i, j) |-> (-j, i), and then shifts by t. *)
Definition move n a p :=
  let (s, t) := Z.div_eucl a (n * n) in
  let (i, j) := Z.div_eucl p n in
  let j := if s <? 4 then j else - j in
  let (i, j) := Z.iter (s mod 4) (fun q => (- snd q, fst q)) (i, j) in
  (t / n + i) mod n * n + (t + j) mod n.
Definition motions poses n := let area := n * n in Group (poses * area) (fun a b =>
  let s := a / area in
  let (t, shift) := Z.div_eucl b area in
  ((if xorb (s <? 4) (t <? 4) then 4 else 0) + (if s <? 4 then s + t else s - t) mod 4) * area
  + move n a shift).
