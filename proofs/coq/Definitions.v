(** The definitions of Petersen and Sepliarskaia, "VC dimensions of group
    convolutional neural networks", for a finite group with counting measure.

    This file and Statements.v are trusted: compare them with the paper. Coq
    checks the rest.

    ['I_m] is {0, ..., m-1} and stands for the paper's [m]; [#|A|] is the size
    of A; [seq T] is the type of lists; [%g] and [%N] select the operations of
    the group and of the natural numbers. *)

#[export] Set Warnings "-notation-overridden,-ambiguous-paths".
From mathcomp Require Export ssreflect ssrfun ssrbool eqtype ssrnat seq fintype.
From mathcomp Require Export finfun bigop finset binomial fingroup ssralg ssrnum.

Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

(** * Actions *)

(** Definition 2.2, with the origin of equation (1). The set may be infinite;
    [eqType] asks only that equality of points be decidable. *)
Record space (G : finGroupType) := Space {
  point :> eqType;
  act : G -> point -> point;
  origin : point;
  act_mul : forall g h x, act (g * h)%g x = act g (act h x)
}.

(** Section 3.2 calls this an action with trivial kernel. *)
Definition trivial_stabiliser (G : finGroupType) (X : space G) : Prop :=
  forall g h, act g (origin X) = act h (origin X) -> g = h.

(** * Orders *)

(** An order gives each of m inputs its rank; 1 is the lowest. *)
Definition order (m : nat) := {ffun 'I_m -> nat}.

Definition is_permutation m (o : order m) : Prop :=
  injective o /\ forall k, (1 <= o k <= m)%N.

(** Definition 3.9. *)
Definition complete m (orders : seq (order m)) : Prop :=
  forall A : {set 'I_m}, exists2 o : order m, o \in orders &
    forall a b, a \in A -> b \notin A -> (o a < o b)%N.

(** * The network, over any ordered field *)

Section Network.
Variables (R : realFieldType) (G : finGroupType) (X : space G).

(** Equation (1). *)
Definition lifted (f : X -> R) (g : G) : R := f (act g (origin X)).

(** Definition 2.8. *)
Definition convolution (u K : G -> R) (g : G) : R :=
  \sum_(h : G) u (g * h^-1)%g * K h.

Definition relu (x : R) : R := if 0 < x then x else 0.

(** The curve of Definition 3.8. *)
Definition nu (K : G -> R) (f : X -> R) (c : R) : R :=
  \sum_(g : G) relu (convolution (lifted f) K g + c).

(** Definition 2.12, with [true] for +1. The sign of zero is -1. *)
Definition label (K : G -> R) (c1 c2 : R) (f : X -> R) : bool :=
  0 < nu K f c1 + c2.

Variables (m : nat) (K : G -> R) (f : 'I_m -> X -> R).

(** Some classifier of H(K) labels exactly the inputs in A with +1. *)
Definition realises (A : {set 'I_m}) : Prop :=
  exists c1 c2, forall k, label K c1 c2 (f k) = (k \in A).

Definition shatters : Prop := forall A, realises A.

(** Definition 3.8: the order sigma(K, c), and inclusion in the set O(K). *)
Definition order_at (c : R) : order m :=
  [ffun k => addn 1 #|[set l | nu K (f l) c < nu K (f k) c]|].

Definition attains (orders : seq (order m)) : Prop :=
  forall o, o \in orders -> exists c, o = order_at c.

End Network.

(** * Beyond the paper *)

(** The kernel 1_e. *)
Definition unit_kernel (R : realFieldType) (G : finGroupType) (g : G) : R :=
  if g == 1%g then 1 else 0.
Arguments unit_kernel : clear implicits.

(** Every function on the group is a convolution with K. *)
Definition onto (R : realFieldType) (G : finGroupType) (K : G -> R) : Prop :=
  forall v : G -> R, exists u, forall g, convolution u K g = v g.

(** A walk is a list of steps, and each step lists every input once. *)
Definition is_walk m (walk : seq (seq 'I_m)) : Prop :=
  forall step, step \in walk -> perm_eq step (enum 'I_m).

(** Every set of inputs is the union of a prefix of one step and a prefix of
    the next. After the last step comes the empty list. *)
Definition covers m (walk : seq (seq 'I_m)) : Prop :=
  forall A : {set 'I_m}, exists l i j, (l < size walk)%N /\
    A = [set k in take i (nth [::] walk l) ++ take j (nth [::] walk l.+1)].
