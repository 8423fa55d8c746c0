(** Complete sets of orders: Lemmas 3.10, 3.11 and 3.14. *)

From ExactVC Require Import Definitions Network Chains.
From mathcomp Require Import order.
Import Order.TTheory GRing.Theory Num.Theory.

Set Implicit Arguments.
Unset Strict Implicit.

Section Complete.
Variable m : nat.
Implicit Types (A B : {set 'I_m}) (o : Definitions.order m).

Definition separates o A : Prop :=
  forall a b, a \in A -> b \notin A -> o a < o b.

Lemma separates_unique o A B :
  separates o A -> separates o B -> #|A| = #|B| -> A = B.
Proof.
move=> sepA sepB same_size; case: (eqVneq A B) => // AB.
move: (AB) (AB); rewrite {2}eq_sym !eqEcard same_size leqnn !andbT.
move=> /subsetPn [a aA aB] /subsetPn [b bB bA].
by have := ltn_trans (sepA a b aA bA) (sepB b a bB aB); rewrite ltnn.
Qed.

(** The k-sets need one order each. *)
Lemma complete_size k (orders : seq (Definitions.order m)) :
  complete orders -> 'C(m, k) <= size orders.
Proof.
case/fin_all_exists2=> chosen member sep.
rewrite -[m in 'C(m, _)]card_ord -card_draws cardE -(size_map chosen).
apply: uniq_leq_size => [|_ /mapP [A _ ->] //].
rewrite map_inj_in_uniq ?enum_uniq // => A B.
rewrite !mem_enum !inE => /eqP sizeA /eqP sizeB same.
by apply: (separates_unique (sep A)); rewrite ?same ?sizeA //; apply: sep.
Qed.

Theorem small_complete_set : exists orders : seq (Definitions.order m),
  [/\ forall o, o \in orders -> is_permutation o, complete orders
    & size orders <= 'C(m, m./2)].
Proof.
have [walk [steps <- prefixes]] := prefixes_cover m.
have listed step k : step \in walk -> k \in step.
  by move/steps/perm_mem ->; rewrite mem_enum.
pose ranks step : Definitions.order m := [ffun k => (index k step).+1].
exists (map ranks walk); split; last by rewrite size_map.
  move=> _ /mapP [step inw ->]; split=> [a b|k]; rewrite !ffunE.
    by case=> /(congr1 (nth a step)); rewrite !nth_index ?listed.
  rewrite /= -[leqRHS]size_enum_ord -(perm_size (steps _ inw)).
  by rewrite index_mem listed.
move=> A; have [step inw [i ->]] := prefixes A.
exists (ranks step) => [|a b]; first exact: map_f.
by rewrite !inE !ffunE !in_take ?listed // -leqNgt; apply: leq_trans.
Qed.

End Complete.

Section Shattering.
Variables (R : realFieldType) (G : finGroupType) (X : space G).
Variables (m : nat) (K : G -> R) (f : 'I_m -> X -> R).
Local Open Scope ring_scope.

Lemma order_at_lt c a b :
  (order_at K f c a < order_at K f c b)%N = (nu K (f a) c < nu K (f b) c).
Proof.
rewrite !ffunE ltn_add2l; case: (ltP (nu K (f a) c)) => compare.
  apply/proper_card/properP; split; last by exists a; rewrite inE ?ltxx.
  by apply/subsetP => l; rewrite !inE => /lt_trans; apply.
apply/negbTE; rewrite -leqNgt; apply/subset_leq_card/subsetP => l.
by rewrite !inE => /lt_le_trans; apply.
Qed.

(** The threshold is the highest curve of A, or -1 if A is empty. *)
Lemma separates_realises c A :
  separates (order_at K f c) A -> realises K f (~: A).
Proof.
move=> sep; exists c; case: (set_0Vmem A) => [->|[a0 a0A]].
  by exists 1 => k; rewrite !inE /label ltr_paddl ?nu_ge0 ?ltr01.
have [a aA highest] := arg_maxP (fun k => nu K (f k) c) a0A.
exists (- nu K (f a) c) => k; rewrite inE /label subr_gt0.
case: (boolP (k \in A)) => [/highest/le_gtF //|kA].
by rewrite -order_at_lt sep.
Qed.

Lemma realises_separates A :
  realises K f (~: A) -> exists c, separates (order_at K f c) A.
Proof.
move=> [c1 [c2 labels]]; exists c1 => a b aA bA.
rewrite order_at_lt -(ltr_add2r c2) (@le_lt_trans _ _ 0) //.
  by rewrite leNgt [_ < _]labels inE aA.
by rewrite [_ < _]labels inE.
Qed.

Theorem shatters_iff_complete :
  shatters K f <-> exists orders, attains K f orders /\ complete orders.
Proof.
split=> [shattered|[orders [attained all_sets]] A].
  have /fin_all_exists [bias sep] A := realises_separates (shattered (~: A)).
  exists (codom (fun A => order_at K f (bias A))); split.
    by move=> _ /codomP [A ->]; exists (bias A).
  move=> A; exists (order_at K f (bias A)); last exact: sep.
  by apply/codomP; exists A.
have [o /attained [c ->] /separates_realises] := all_sets (~: A).
by rewrite setCK.
Qed.

Theorem many_orders : shatters K f -> exists orders,
  [/\ attains K f orders, uniq orders & ('C(m, m./2) <= size orders)%N].
Proof.
case/shatters_iff_complete=> orders [attained all_sets].
exists (undup orders); split; [|exact: undup_uniq|].
  by move=> o; rewrite mem_undup; apply: attained.
apply: complete_size => A; have [o] := all_sets A.
by exists o; rewrite ?mem_undup.
Qed.

End Shattering.
