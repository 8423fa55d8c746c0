(** Theorem 3.1, by adding up the level bound over all levels. *)

From ExactVC Require Import Definitions Levels.

Set Implicit Arguments.
Unset Strict Implicit.

Section UpperBound.
Variables (R : realFieldType) (G : finGroupType) (X : space G).
Variables (m : nat) (K : G -> R) (f : 'I_m -> X -> R).
Hypothesis shattered : shatters K f.

Lemma binomial_bound k : k <= m -> 'C(m, k) <= k * (#|G| - 1) + 1.
Proof.
rewrite leq_eqVlt => /predU1P [->|small]; first by rewrite binn leq_addl.
rewrite -[m in 'C(m, _)]card_ord -card_draws.
by apply: (level_bound (K := K) (f := f) small) => A; rewrite inE => /eqP.
Qed.

Theorem upper_bound : 2 ^ m <= #|G| * (m + 1) ^ 3.
Proof.
have n_gt0 : 0 < #|G| by apply/card_gt0P; exists 1%g.
have level (k : 'I_m.+1) : 'C(m, k) <= #|G| * (m + 1).
  apply: leq_trans (binomial_bound (leq_ord k)) _.
  by rewrite mulnDr muln1 leq_add // mulnC leq_mul ?leq_subr ?leq_ord.
apply: (@leq_trans (\sum_(k < m.+1) #|G| * (m + 1))).
  by rewrite (Pascal 1 1); apply: leq_sum => k _; rewrite !exp1n !muln1.
by rewrite sum_nat_const card_ord mulnCA leq_mul // addn1 mulnn leq_pexp2l.
Qed.

End UpperBound.
