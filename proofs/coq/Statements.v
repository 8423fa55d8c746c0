(** Every theorem of the development, stated in full.

    Only Definitions.v is imported. The proof files are loaded without being
    imported, so their names and notations cannot change a statement.

    Throughout, R is any ordered field, G any finite group, X any set on which
    G acts, K a kernel and f a family of m inputs. ['C(m, m./2)] is the binomial
    coefficient of m and floor(m/2). *)

From ExactVC Require Import Definitions.
From ExactVC Require Network Levels UpperBound Orders Walks LowerBound.

(** * The paper *)

(** Theorem 3.1. Taking logarithms gives inequality (4). *)
Theorem vc_3_1 (R : realFieldType) (G : finGroupType) (X : space G)
    (m : nat) (K : G -> R) (f : 'I_m -> X -> R) :
  shatters K f -> 2 ^ m <= #|G| * (m + 1) ^ 3.
Proof. exact (@UpperBound.upper_bound R G X m K f). Qed.

(** Theorem 3.5 for finite groups. *)
Theorem vc_3_5 (R : realFieldType) (G : finGroupType) (X : space G) (m : nat) :
  trivial_stabiliser X ->
  (exists g : G, g <> 1 /\ g * g = 1)%g ->
  2 * m * 'C(m, m./2) <= #|G| ->
  exists (K : G -> R) (f : 'I_m -> X -> R), shatters K f.
Proof. exact (fun free _ => @LowerBound.lower_bound R G X m free 2 isT). Qed.

(** Theorem 3.6 for finite groups. *)
Theorem vc_3_6 (R : realFieldType) (G : finGroupType) (X : space G) (m : nat) :
  trivial_stabiliser X ->
  9 * m * 'C(m, m./2) <= #|G| ->
  exists (K : G -> R) (f : 'I_m -> X -> R), shatters K f.
Proof. exact (fun free => @LowerBound.lower_bound R G X m free 9 isT). Qed.

(** Lemma 3.10 for finite groups. *)
Theorem vc_3_10 (R : realFieldType) (G : finGroupType) (X : space G)
    (m : nat) (K : G -> R) (f : 'I_m -> X -> R) :
  shatters K f <-> exists orders, attains K f orders /\ complete orders.
Proof. exact (@Orders.shatters_iff_complete R G X m K f). Qed.

(** Lemma 3.11 for finite groups. [uniq] says that no order is listed twice. *)
Theorem vc_3_11 (R : realFieldType) (G : finGroupType) (X : space G)
    (m : nat) (K : G -> R) (f : 'I_m -> X -> R) :
  shatters K f ->
  exists orders,
    [/\ attains K f orders, uniq orders & 'C(m, m./2) <= size orders].
Proof. exact (@Orders.many_orders R G X m K f). Qed.

(** Lemma 3.14, and the orders are permutations. *)
Theorem vc_3_14 (m : nat) :
  exists orders : seq (order m),
    [/\ forall o, o \in orders -> is_permutation o,
        complete orders & size orders <= 'C(m, m./2)].
Proof. exact (@Orders.small_complete_set m). Qed.

(** Section 2.2: moving an input by a group element does not change its label. *)
Theorem vc_invariance (R : realFieldType) (G : finGroupType) (X : space G)
    (K : G -> R) (c1 c2 : R) (f : X -> R) (g : G) :
  label K c1 c2 (fun x => f (act g x)) = label K c1 c2 f.
Proof. exact (@Network.label_invariant R G X K c1 c2 f g). Qed.

(** * Beyond the paper *)

(** For k < m, at most k(n-1)+1 labellings have exactly k plus signs. *)
Theorem sharp_levels (R : realFieldType) (G : finGroupType) (X : space G)
    (m : nat) (K : G -> R) (f : 'I_m -> X -> R)
    (k : nat) (level : {set {set 'I_m}}) :
  k < m ->
  (forall A, A \in level -> #|A| = k /\ realises K f A) ->
  #|level| <= k * (#|G| - 1) + 1.
Proof. exact (@Levels.level_bound R G X m K f k level). Qed.

(** A covering walk shatters with the kernel 1_e on any group that has an
    element for each step. *)
Theorem sharp_walk (R : realFieldType) (G : finGroupType) (X : space G)
    (m : nat) (walk : seq (seq 'I_m)) :
  trivial_stabiliser X -> is_walk walk -> covers walk -> size walk <= #|G| ->
  exists f : 'I_m -> X -> R, shatters (unit_kernel R G) f.
Proof. exact (@Walks.walk_shatters R G X m walk). Qed.

(** A kernel whose convolution is onto shatters as many inputs as any kernel
    does, under any action of the same group. *)
Theorem sharp_kernel (R : realFieldType) (G : finGroupType) (X Y : space G)
    (K K' : G -> R) (m : nat) (f' : 'I_m -> Y -> R) :
  trivial_stabiliser X -> onto K -> shatters K' f' ->
  exists f : 'I_m -> X -> R, shatters K f.
Proof. exact (@Network.onto_kernel_shatters R G X Y K K' m f'). Qed.
