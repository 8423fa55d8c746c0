(** Equation (1): a function on points becomes g |-> f(g . origin). Zeros are left out. *)
Definition lift G (act : Z -> Z -> Z) origin : function -> function :=
  let points := map (fun g => (g, act g origin)) (below (order G)) in
  fun f =>
    let at_point := lookup 0%bigZ (map (fun e => (place e, numerator e)) (entries f)) in
    Over (denominator f) (filter (fun e => negb (numerator e =? 0)%bigZ)
      (map (fun p => At (fst p) (at_point (snd p))) points)).
