(** Theorems 3.5 and 3.6 for finite groups. A complete set of orders is a
    covering walk, so C(m, floor(m/2)) elements are already enough. *)

From ExactVC Require Import Definitions Chains Walks.

Set Implicit Arguments.
Unset Strict Implicit.

Lemma covering_walk m : exists walk : seq (seq 'I_m),
  [/\ is_walk walk, covers walk & size walk = 'C(m, m./2)].
Proof.
have [walk [steps length prefixes]] := prefixes_cover m.
exists walk; split=> // A; have [step inw [i ->]] := prefixes A.
by exists (index step walk), i, 0; rewrite index_mem nth_index // take0 cats0.
Qed.

Section LowerBound.
Variables (R : realFieldType) (G : finGroupType) (X : space G) (m : nat).
Hypothesis free : trivial_stabiliser X.

Theorem binomial_suffices : 'C(m, m./2) <= #|G| ->
  exists f : 'I_m -> X -> R, shatters (unit_kernel R G) f.
Proof.
have [walk [steps covering <-]] := covering_walk m.
exact: walk_shatters.
Qed.

(** The paper's factor is 2 in Theorem 3.5 and 9 in Theorem 3.6. *)
Corollary lower_bound factor : 0 < factor -> factor * m * 'C(m, m./2) <= #|G| ->
  exists (K : G -> R) (f : 'I_m -> X -> R), shatters K f.
Proof.
move=> positive large; exists (unit_kernel R G); apply: binomial_suffices.
case: m large => [_|m']; first by apply/card_gt0P; exists 1%g.
by apply/leq_trans/leq_pmull; rewrite muln_gt0 positive.
Qed.

End LowerBound.
