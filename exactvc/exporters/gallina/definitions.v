From Coq Require Import List ZArith QArith Qminmax FMapPositive Lia.
From Bignums Require Import BigZ.
Import ListNotations.
Local Open Scope Z_scope.

(** * Definitions *)

(** The elements of a group are the integers 0, ..., order - 1. *)
Record group := Group { order : Z; mul : Z -> Z -> Z }.
Definition member G x := 0 <= x < order G.

Fixpoint count_from (start : Z) (n : nat) : list Z :=
  match n with O => [] | S n => start :: count_from (start + 1) n end.
Definition below (n : Z) := count_from 0 (Z.to_nat n).

Definition is_group G : Prop :=
  (forall a b, member G a -> member G b -> member G (mul G a b)) /\
  (forall a b c, member G a -> member G b -> member G c ->
     mul G (mul G a b) c = mul G a (mul G b c)) /\
  exists e, member G e /\ forall a, member G a ->
    mul G e a = a /\ exists b, member G b /\ mul G b a = e.

(** A rational function is zero except at its entries, which share a denominator. *)
Record entry := At { place : Z; numerator : bigZ }.
Record function := Over { denominator : bigZ; entries : list entry }.
Definition ratio (a b : bigZ) : Q := inject_Z (BigZ.to_Z a) / inject_Z (BigZ.to_Z b).
Definition value f e := ratio (numerator e) (denominator f).
Definition lives_on G f := forall e, In e (entries f) -> member G (place e).

Definition sum {A} (l : list A) (F : A -> Q) : Q := fold_right (fun a s => F a + s)%Q 0%Q l.

(** Definition 2.8: the sum of f(a) K(h) over all a and h with a h = x. *)
Definition convolution G f K x : Q :=
  sum (entries f) (fun a => sum (entries K) (fun h =>
    if mul G (place a) (place h) =? x then value f a * value K h else 0)%Q).

(** Definition 2.12, with true for +1. The mass is 1 for sum pooling and the order for mean pooling. *)
Definition label G (mass : bigZ) K (c1 c2 : Q) f : bool :=
  let pooled := sum (below (order G)) (fun x => Qmax 0 (convolution G f K x + c1)) in
  negb (Qle_bool (pooled / inject_Z (BigZ.to_Z mass) + c2) 0).

Definition shatters G mass K (inputs : list function) : Prop :=
  forall labels, length labels = length inputs ->
    exists c1 c2, map (label G mass K c1 c2) inputs = labels.
