(** Basic facts about the network: its curves, its invariance, and how little
    it depends on the kernel. *)

From ExactVC Require Import Definitions.
From mathcomp Require Import order.
Import Order.TTheory GRing.Theory Num.Theory.

Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Relu.
Variable R : realFieldType.
Implicit Types x d : R.

Lemma relu_ge0 x : 0 <= relu x.
Proof. by rewrite /relu; case: ifP => // /ltW. Qed.

Lemma relu_ge x : x <= relu x.
Proof. by rewrite /relu; case: ltP. Qed.

(** Convexity: the graph lies above its tangent at x. *)
Lemma relu_tangent x d : relu x + d *+ (0 < x)%R <= relu (x + d).
Proof.
rewrite {1}/relu; case: ifP => _; first exact: relu_ge.
by rewrite addr0 relu_ge0.
Qed.

End Relu.

Section Network.
Variables (R : realFieldType) (G : finGroupType).
Implicit Types (X Y : space G) (K u : G -> R).

Lemma nu_ge0 X K (f : X -> R) c : 0 <= nu K f c.
Proof. by apply: sumr_ge0 => g _; apply: relu_ge0. Qed.

Lemma label_invariant X K c1 c2 (f : X -> R) (g : G) :
  label K c1 c2 (fun x => f (act g x)) = label K c1 c2 f.
Proof.
congr (0 < _ + c2); rewrite [RHS](reindex_inj (mulgI g)).
apply: eq_bigr => x _; congr (relu (_ + c1)).
by apply: eq_bigr => h _; rewrite /lifted -act_mul mulgA.
Qed.

Lemma unit_kernel_onto : onto (unit_kernel R G).
Proof.
move=> v; exists v => g; rewrite /convolution /unit_kernel (bigD1 1%g) //=.
rewrite eqxx invg1 mulg1 mulr1 big1 ?addr0 // => h /negbTE ->.
exact: mulr0.
Qed.

Lemma lifted_onto X u :
  trivial_stabiliser X -> exists f : X -> R, lifted f =1 u.
Proof.
move=> free.
exists (fun x => if [pick g | act g (origin X) == x] is Some g then u g else 0).
move=> g; rewrite /lifted; case: pickP => [h /eqP/free -> //|/(_ g)].
by rewrite eqxx.
Qed.

(** The values of the convolutions can be prescribed at will. *)
Lemma inputs_with_values X K m (v : 'I_m -> G -> R) :
  trivial_stabiliser X -> onto K ->
  exists f : 'I_m -> X -> R, forall k c, nu K (f k) c = \sum_g relu (v k g + c).
Proof.
move=> free K_onto.
apply: (@fin_all_exists _ (fun=> X -> R)
  (fun k f => forall c, nu K f c = \sum_g relu (v k g + c))) => k.
have [u uK] := K_onto (v k); have [f fu] := lifted_onto u free.
exists f => c; apply: eq_bigr => g _; rewrite -uK; congr (relu (_ + c)).
by apply: eq_bigr => h _; rewrite fu.
Qed.

Theorem onto_kernel_shatters X Y K K' m (f' : 'I_m -> Y -> R) :
  trivial_stabiliser X -> onto K -> shatters K' f' ->
  exists f : 'I_m -> X -> R, shatters K f.
Proof.
move=> free K_onto shattered.
have [f nuE] :=
  inputs_with_values (fun k => convolution (lifted (f' k)) K') free K_onto.
exists f => A; have [c1 [c2 labels]] := shattered A.
by exists c1, c2 => k; rewrite -labels /label nuE.
Qed.

End Network.
