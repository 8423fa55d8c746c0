(** The telescoping lower bound: a covering walk of n steps shatters on any
    group with at least n elements.

    The value of an input at the p-th group element is its change of height at
    step p, less 2mp. As the bias grows the elements switch on one after the
    other, and the sum over those that are on telescopes to a single height. *)

From ExactVC Require Import Definitions Network.
From mathcomp Require Import order ssrint zify.
Import Order.TTheory GRing.Theory Num.Theory.

Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

(** * One curve, in the integers *)

Section Telescope.
Variables (m l i j : nat).
Hypotheses (i_le : (i <= m)%N) (j_le : (j <= m)%N).

Definition value (h : nat -> nat) (p : nat) : int :=
  (h p.+1)%:Z - (h p)%:Z - (2 * m * p)%N%:Z.

(** At this bias the elements up to l are on, and those after l+1 are off. *)
Definition bias : int := (2 * m * l.+1)%N%:Z + j%:Z - i%:Z.

Definition curve h n : int := \sum_(p < n) Num.max 0 (value h p + bias).

(** The part of a curve that is the same for all inputs. *)
Definition common n : int := \sum_(p < n) (bias - (2 * m * p)%N%:Z).

Definition threshold : int := common l.+1 + m%:Z - i%:Z.

Variable h : nat -> nat.
Hypotheses (h0 : h 0 = 0%N) (h_le : forall p, (h p <= m)%N).

Lemma curve_telescopes n : (n <= l.+1)%N -> curve h n = common n + (h n)%:Z.
Proof.
rewrite /curve /common; elim: n => [|n IH] early; first by rewrite !big_ord0 h0.
rewrite !big_ord_recr /= (IH (ltnW early)); move: (\sum_(p < n) _) => sum.
have := h_le n; have := leq_mul (leqnn (2 * m)) early.
by rewrite /value /bias; lia.
Qed.

Lemma curve_switching n : (l.+1 < n)%N ->
  curve h n = common l.+1 + Num.max (h l.+1)%:Z ((h l.+2)%:Z + j%:Z - i%:Z).
Proof.
elim: n => // n IH; rewrite /curve big_ord_recr -/(curve h n) /=.
rewrite ltnS leq_eqVlt => /predU1P [<-|late].
  by rewrite curve_telescopes // /value /bias; lia.
have := h_le n.+1; have := leq_mul (leqnn (2 * m)) late.
by rewrite IH // /value /bias; lia.
Qed.

Lemma curve_above n : (l < n)%N -> h n.+1 = 0%N ->
  (threshold < curve h n) = (m - i < h l.+1)%N || (m - j < h l.+2)%N.
Proof.
rewrite /threshold leq_eqVlt => /predU1P [<-|late] ended.
  by rewrite curve_telescopes //; lia.
by rewrite curve_switching //; lia.
Qed.

End Telescope.

(** * The heights of a walk *)

Section Heights.
Variables (m : nat) (walk : seq (seq 'I_m)).
Hypothesis steps : is_walk walk.

(** From m for the first input of a step down to 1 for the last. Every height
    is 0 before the walk and after it. *)
Definition height (k : 'I_m) (p : nat) : nat :=
  if p is l.+1 then let step := nth [::] walk l in (size step - index k step)%N
  else 0%N.

Lemma height_after k l : (size walk <= l)%N -> height k l.+1 = 0%N.
Proof. by move=> late; rewrite /= nth_default. Qed.

Lemma size_step l : (l < size walk)%N -> size (nth [::] walk l) = m.
Proof. by move/(mem_nth [::])/steps/perm_size ->; rewrite size_enum_ord. Qed.

Lemma height_le k p : (height k p <= m)%N.
Proof.
case: p => // l; case: (leqP (size walk) l) => [/height_after -> //|].
by move/size_step => /= ->; apply: leq_subr.
Qed.

Lemma in_prefix k l i :
  (k \in take i (nth [::] walk l)) = (m - minn i m < height k l.+1)%N.
Proof.
case: (ltnP l (size walk)) => [early|late]; last by rewrite /= nth_default.
have listed : k \in nth [::] walk l.
  by rewrite (perm_mem (steps (mem_nth _ early))) mem_enum.
rewrite in_take //=; move: listed; rewrite -index_mem size_step //.
by move: (index _ _) => position; lia.
Qed.

End Heights.

(** * The network *)

Lemma relu_int (R : realFieldType) (z : int) :
  relu (z%:~R : R) = (Num.max 0 z)%:~R.
Proof. by rewrite /relu ltr0z; case: ltP. Qed.

Theorem walk_shatters (R : realFieldType) (G : finGroupType) (X : space G)
    m (walk : seq (seq 'I_m)) :
  trivial_stabiliser X -> is_walk walk -> covers walk -> (size walk <= #|G|)%N ->
  exists f : 'I_m -> X -> R, shatters (unit_kernel R G) f.
Proof.
move=> free steps covering fits.
pose v k (g : G) : R := (value m (height walk k) (enum_rank g))%:~R.
have [f nuE] := inputs_with_values v free (@unit_kernel_onto R G).
exists f => A; have [l [i [j [early ->]]]] := covering A.
pose i' := minn i m; pose j' := minn j m.
exists (bias m l i' j')%:~R, (- (threshold m l i' j')%:~R) => k; rewrite /label.
have -> : nu (unit_kernel R G) (f k) (bias m l i' j')%:~R
          = (curve m l i' j' (height walk k) #|G|)%:~R.
  rewrite nuE rmorph_sum (reindex _ (onW_bij _ (@enum_rank_bij G))) /=.
  by apply: eq_bigr => g _; rewrite -intrD relu_int.
rewrite subr_gt0 ltr_int inE mem_cat !in_prefix //.
apply: curve_above; rewrite ?geq_minr ?height_after ?(leq_trans early) //.
exact: height_le.
Qed.
