(** The hypotheses in Statements.v can be met, and shattering can fail. *)

From ExactVC Require Import Definitions Statements Network.
From mathcomp Require Import zmodp rat.

Set Implicit Arguments.
Unset Strict Implicit.

(** Every group acts on itself with a trivial stabiliser. *)
Definition regular (G : finGroupType) : space G :=
  @Space G [eqType of G] mulg 1%g (fun g h x => esym (mulgA g h x)).

Lemma regular_free G : trivial_stabiliser (regular G).
Proof. exact: mulIg. Qed.

(** The cyclic group with n elements, for n >= 1. *)
Definition cyclic n := [finGroupType of 'I_n.-1.+1].

Definition shatterable (G : finGroupType) m : Prop :=
  exists (K : G -> rat) (f : 'I_m -> regular G -> rat), shatters K f.

Example with_involution : shatterable (cyclic 8) 2.
Proof.
apply: vc_3_5; [exact: regular_free | | by rewrite card_ord].
by exists (inZp 4); split; apply/eqP.
Qed.

Example without_involution : shatterable (cyclic 81) 3.
Proof. by apply: vc_3_6; [exact: regular_free | rewrite card_ord]. Qed.

(** Two steps reach {}, {a}, {b} and {a, b}. *)
Example two_by_a_walk : shatterable (cyclic 2) 2.
Proof.
pose a : 'I_2 := ord0; pose b : 'I_2 := ord_max.
have cases (k : 'I_2) : k = a \/ k = b.
  by case: k => [[|[|]]] // ?; [left | right]; apply: val_inj.
exists (unit_kernel _ _); apply: (@sharp_walk _ _ _ _ [:: [:: a; b]; [:: b; a]]).
- exact: regular_free.
- move=> step; rewrite !inE => /pred2P [] ->; apply: uniq_perm;
    by rewrite ?enum_uniq // => k; rewrite mem_enum; case: (cases k) => ->.
- move=> A; exists 0, (a \in A), (b \in A); split=> //; apply/setP => k.
  by rewrite inE; case: (cases k) => ->; case: (a \in A); case: (b \in A).
by rewrite card_ord.
Qed.

(** The level bound shows that this is the most for two elements. *)
Example not_three : ~ shatterable (cyclic 2) 3.
Proof.
case=> K [f shattered].
suff : #|[set A : {set 'I_3} | #|A| == 1]| <= 1 * (#|cyclic 2| - 1) + 1.
  by rewrite card_draws !card_ord.
by apply: (@sharp_levels _ _ _ _ K f) => // A; rewrite inE => /eqP.
Qed.

Example some_kernel_is_onto (G : finGroupType) : exists K : G -> rat, onto K.
Proof. by eexists; apply: unit_kernel_onto. Qed.
