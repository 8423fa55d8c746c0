(** The level bound: at most k(n-1)+1 labellings have exactly k plus signs.

    Where a k-set A is labelled plus, the sum of its curves has an integer slope
    between k and kn. That sum is convex and beats the sum of any other k curves
    there, so two sets cannot have the same slope. *)

From ExactVC Require Import Definitions Network.
From mathcomp Require Import order zify.
Import Order.TTheory GRing.Theory Num.Theory.

Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Levels.
Variables (R : realFieldType) (G : finGroupType) (X : space G).
Variables (m : nat) (K : G -> R) (f : 'I_m -> X -> R).
Implicit Types (A B : {set 'I_m}) (c : R).

Definition active k c : nat :=
  \sum_g (0 < convolution (lifted (f k)) K g + c)%R.
Definition slope A c : nat := \sum_(k in A) active k c.
Definition nu_sum A c : R := \sum_(k in A) nu K (f k) c.
Definition on_top A c : Prop :=
  exists c2, forall k, label K c c2 (f k) = (k \in A).

Lemma nu_sum_tangent A c c' : nu_sum A c + (c' - c) *+ slope A c <= nu_sum A c'.
Proof.
rewrite -sumrMnr -big_split; apply: ler_sum => k _ /=.
rewrite -sumrMnr -big_split; apply: ler_sum => g _ /=.
by rewrite (le_trans (relu_tangent _ _)) // -addrA [c + _]addrC subrK.
Qed.

Lemma on_top_largest A B c :
  on_top A c -> #|A| = #|B| -> A != B -> nu_sum B c < nu_sum A c.
Proof.
move=> [c2 labels] same_size; rewrite eqEcard same_size leqnn andbT.
case/subsetPn=> a aA aB.
rewrite -(ltr_add2r (c2 *+ #|A|)) {1}same_size -!sumr_const -!big_split /=.
rewrite big_mkcond [ltRHS]big_mkcond (bigD1 a) // [ltRHS](bigD1 a) //=.
apply: ltr_le_add; first by rewrite aA (negbTE aB) [_ < _]labels.
apply: ler_sum => k _; rewrite -labels /label.
by case: (k \in B); case: (ltP 0) => // /ltW.
Qed.

Lemma slope_injective A B c c' :
  on_top A c -> on_top B c' -> #|A| = #|B| -> slope A c = slope B c' -> A = B.
Proof.
move=> topA topB same_size same_slope; case: (eqVneq A B) => // AB.
have BA : B != A by rewrite eq_sym.
have := le_lt_trans (nu_sum_tangent A c c')
  (on_top_largest topB (esym same_size) BA).
have := le_lt_trans (nu_sum_tangent B c' c) (on_top_largest topA same_size AB).
by rewrite same_slope -opprB mulNrn ltr_subl_addr => /lt_gtF ->.
Qed.

(** A curve labelled plus is above one labelled minus, hence above zero. *)
Lemma active_gt0 A c a b :
  on_top A c -> a \in A -> b \notin A -> (0 < active a c)%N.
Proof.
move=> [c2 labels]; rewrite -!labels /label lt0n => plus; apply: contra.
rewrite sum_nat_eq0 => /forallP /= off.
rewrite (lt_le_trans plus) // ler_add2r [leLHS]big1 ?nu_ge0 // => g _.
by move: (off g); rewrite /relu; case: (0 < _).
Qed.

Lemma slope_range A c :
  on_top A c -> (#|A| < m)%N -> (#|A| <= slope A c <= #|A| * #|G|)%N.
Proof.
move=> top small; apply/andP; split.
  have /card_gt0P [b] : (0 < #|~: A|)%N.
    by rewrite -(ltn_add2l #|A|) cardsC card_ord addn0.
  rewrite inE -sum1_card => bA; apply: leq_sum => a aA.
  exact: active_gt0 top aA bA.
rewrite -sum_nat_const; apply: leq_sum => a _.
by rewrite -sum1_card; apply: leq_sum => g _; apply: leq_b1.
Qed.

Theorem level_bound k (level : {set {set 'I_m}}) :
  (k < m)%N -> (forall A, A \in level -> #|A| = k /\ realises K f A) ->
  (#|level| <= k * (#|G| - 1) + 1)%N.
Proof.
move=> small realised.
have /fin_all_exists [bias top] A : exists c, A \in level -> on_top A c.
  by case: (boolP (A \in level)) => [/realised [_ [c]]|]; [exists c | exists 0].
have sizes A : A \in level -> #|A| = k by case/realised.
rewrite cardE -(size_map (fun A => slope A (bias A))) -[leqRHS](size_iota k).
apply: uniq_leq_size => [|_ /mapP [A + ->]].
  rewrite map_inj_in_uniq ?enum_uniq // => A B; rewrite !mem_enum => inA inB.
  by apply: slope_injective; rewrite ?sizes //; apply: top.
rewrite mem_enum mem_iota => inA.
have := slope_range (top A inA); rewrite sizes // mulnBr => /(_ small).
by move: (slope _ _) #|G| => s n; lia.
Qed.

End Levels.
