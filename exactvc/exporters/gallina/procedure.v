Local Notation "# x" := (BigZ.to_Z x) (at level 9).
Ltac exact_values := rewrite ?BigZ.spec_add, ?BigZ.spec_mul, ?BigZ.spec_of_Z; change (#0%bigZ) with 0.

Definition inside G x := (0 <=? x) && (x <? order G).
Lemma inside_member G x : inside G x = true -> member G x.
Proof. unfold inside, member. rewrite andb_true_iff, Z.leb_le, Z.ltb_lt. easy. Qed.

Lemma in_count x n : forall start, In x (count_from start n) <-> start <= x < start + Z.of_nat n.
Proof. induction n; intro; cbn [count_from In]; rewrite ?IHn; lia. Qed.

Lemma count_app n k : forall start,
  count_from start (n + k) = count_from start n ++ count_from (start + Z.of_nat n) k.
Proof. induction n; intro; cbn [count_from plus app]; rewrite ?IHn; repeat (lia || f_equal). Qed.

Fixpoint total {A} (l : list A) (F : A -> Z) := match l with [] => 0 | a :: l => F a + total l F end.

Lemma total_app A (l k : list A) F : total (l ++ k) F = total l F + total k F.
Proof. induction l; simpl; lia. Qed.

Lemma total_map A B (g : A -> B) l F : total (map g l) F = total l (fun a => F (g a)).
Proof. induction l; simpl; lia. Qed.

Lemma total_ext A (l : list A) F F' : (forall a, In a l -> F a = F' a) -> total l F = total l F'.
Proof. induction l; simpl; intro H; [easy|]. rewrite H, IHl; auto. Qed.

(** Each term f(a) K(h) is filed under a h. Halving the group leaves runs of equal values. *)
Definition terms G (scale : bigZ) f K := flat_map (fun a =>
  let u := (scale * numerator a)%bigZ in
  map (fun h => At (mul G (place a) (place h)) (u * numerator h)%bigZ) (entries K)) (entries f).
Definition filed l x := total l (fun e => if place e =? x then #(numerator e) else 0).

Fixpoint add_at x l : bigZ :=
  match l with [] => 0%bigZ | e :: l => if place e =? x then (numerator e + add_at x l)%bigZ else add_at x l end.

Record run := Run { weight : bigZ; level : bigZ }.
Fixpoint runs (fuel : nat) (start size : Z) (l : list entry) : list run :=
  match l, fuel with
  | [], _ => [Run (BigZ.of_Z size) 0%bigZ]
  | _, O => map (fun x => Run 1%bigZ (add_at x l)) (count_from start (Z.to_nat size))
  | _, S fuel =>
    let half := Z.div2 size in
    let middle := start + half in
    runs fuel start half (filter (fun e => place e <? middle) l) ++
    runs fuel middle (size - half) (filter (fun e => middle <=? place e) l)
  end.

Definition pool (l : list run) c := total l (fun p => #(weight p) * Z.max 0 (#(level p) + c)).

Lemma filed_filter (keep : Z -> bool) l x : keep x = true -> filed (filter (fun e => keep (place e)) l) x = filed l x.
Proof.
  intro H. unfold filed. induction l as [|e l IH]; [easy|]. simpl.
  destruct (keep (place e)) eqn:E; simpl; rewrite IH; [easy|].
  destruct (Z.eqb_spec (place e) x); [congruence | easy].
Qed.

Lemma runs_pool c fuel : forall start size l, 0 <= size ->
  pool (runs fuel start size l) c = total (count_from start (Z.to_nat size)) (fun x => Z.max 0 (filed l x + c)).
Proof.
  assert (empty : forall start size, 0 <= size -> pool [Run (BigZ.of_Z size) 0%bigZ] c =
    total (count_from start (Z.to_nat size)) (fun x => Z.max 0 (0 + c))).
  { intros start size H. unfold pool. cbn [total weight level]. exact_values.
    rewrite <- (Z2Nat.id size H) at 1. revert start. generalize (Z.max 0 (0 + c)). intro z.
    induction (Z.to_nat size) as [|n IH]; intro; cbn [count_from total]; rewrite <- ?IH; lia. }
  induction fuel as [|fuel IH]; intros start size [|e l] H; try now apply empty.
  - cbn [runs]. unfold pool. rewrite total_map. apply total_ext. intros x _. cbn [weight level].
    rewrite Z.mul_1_l. do 2 f_equal. unfold filed.
    induction (e :: l) as [|a k IH]; [easy|]. cbn [add_at total]. destruct (place a =? x); exact_values; lia.
  - cbn [runs]. generalize (e :: l). intro k. unfold pool in *.
    assert (0 <= Z.div2 size <= size) by (pose proof (Z.div2_odd size); destruct (Z.odd size); simpl Z.b2z in *; lia).
    generalize dependent (Z.div2 size). intros half bounds.
    rewrite total_app, !IH by lia.
    replace (Z.to_nat size) with (Z.to_nat half + Z.to_nat (size - half))%nat by lia.
    rewrite count_app, total_app, Z2Nat.id by lia.
    f_equal; apply total_ext; intros x Hx; apply in_count in Hx.
    + now rewrite (filed_filter (fun p => p <? start + half)) by (apply Z.ltb_lt; lia).
    + now rewrite (filed_filter (fun p => start + half <=? p)) by (apply Z.leb_le; lia).
Qed.

(** A curve is a line plus the values that may be on or off. Below a bias c1 those that are off stay
    off, and above it those that are on stay on, so each value is looked at only a few times. *)
Record curve := Curve { slope : bigZ; offset : bigZ; open : list run }.
Definition height v c := #(slope v) * c + #(offset v) + pool (open v) c.
Definition on (c : bigZ) p := (0 <? level p + c)%bigZ.
Definition lower c v := Curve (slope v) (offset v) (filter (on c) (open v)).
Definition upper c v := fold_right (fun p w =>
  if on c p then Curve (slope w + weight p)%bigZ (offset w + weight p * level p)%bigZ (open w)
  else Curve (slope w) (offset w) (p :: open w)) (Curve (slope v) (offset v) []) (open v).

Lemma on_spec c p : BoolSpec (0 < #(level p) + #c) (#(level p) + #c <= 0) (on c p).
Proof. unfold on. rewrite BigZ.spec_ltb. exact_values. apply Z.ltb_spec. Qed.

Lemma lower_height c v x : x <= #c -> height (lower c v) x = height v x.
Proof.
  intro H. unfold height, pool. cbn [lower slope offset open]. f_equal.
  induction (open v) as [|p l IH]; [easy|]. cbn [filter].
  destruct (on_spec c p); cbn [total]; rewrite IH; [easy|]. rewrite (Z.max_l 0 (_ + x)); lia.
Qed.

Lemma upper_height c v x : #c <= x -> height (upper c v) x = height v x.
Proof.
  intro H. unfold height, upper, pool. induction (open v) as [|p l IH]; [easy|]. cbn [fold_right].
  destruct (on_spec c p); cbn [slope offset open total]; exact_values; [rewrite (Z.max_r 0 (_ + x)) by lia|]; lia.
Qed.

Lemma upper_line c v : let w := upper c v in #(slope w * c + offset w)%bigZ = height v #c.
Proof.
  rewrite <- (upper_height c) by lia. unfold height. cbv zeta. exact_values.
  enough (pool (open (upper c v)) #c = 0) by lia. unfold upper, pool.
  induction (open v) as [|p l IH]; [easy|]. cbn [fold_right].
  destruct (on_spec c p); cbn [open total]; [easy|]. rewrite IH, Z.max_l; lia.
Qed.

(** A row holds a labelling, with P for + and M for -, and the numerators of its biases. *)
Record row := Row { labels : list bool; c1 : bigZ; c2 : bigZ }.
Definition P := @cons bool true.
Definition M := @cons bool false.
Definition E := @nil bool.

Fixpoint sweep (fuel : nat) (mass : bigZ) (curves : list curve) (rows : list row) : bool :=
  match rows, fuel with
  | [], _ => true
  | _, O => false
  | first :: _, S fuel =>
    let c := c1 (nth (Nat.div2 (length rows)) rows first) in
    let above := map (upper c) curves in
    let heights := map (fun w => slope w * c + offset w)%bigZ above in
    forallb (fun r => let second := (mass * c2 r)%bigZ in
      if list_eq_dec bool_dec (map (fun h => 0 <? h + second)%bigZ heights) (labels r) then true else false)
      (filter (fun r => c1 r =? c)%bigZ rows) &&
    sweep fuel mass (map (lower c) curves) (filter (fun r => c1 r <? c)%bigZ rows) &&
    sweep fuel mass above (filter (fun r => c <? c1 r)%bigZ rows)
  end.

Lemma sweep_labels mass r fuel : forall curves rows, sweep fuel mass curves rows = true -> In r rows ->
  map (fun v => 0 <? height v #(c1 r) + #mass * #(c2 r)) curves = labels r.
Proof.
  induction fuel as [|fuel IH]; intros curves [|first rows]; try easy. cbn [sweep].
  generalize (first :: rows). intro all. generalize (c1 (nth (Nat.div2 (length all)) all first)). intro c.
  rewrite !andb_true_iff, forallb_forall. intros [[here left] right] H.
  destruct (Z.lt_trichotomy #(c1 r) #c) as [side|[side|side]].
  - rewrite <- (IH _ _ left) by (apply filter_In; now rewrite BigZ.spec_ltb, Z.ltb_lt).
    rewrite map_map. apply map_ext. intro v. now rewrite lower_height by lia.
  - specialize (here r). rewrite filter_In, BigZ.spec_eqb, Z.eqb_eq in here. specialize (here (conj H side)).
    destruct list_eq_dec as [<-|]; [|easy]. rewrite !map_map. apply map_ext. intro v.
    now rewrite BigZ.spec_ltb, BigZ.spec_add, upper_line, BigZ.spec_mul, side.
  - rewrite <- (IH _ _ right) by (apply filter_In; now rewrite BigZ.spec_ltb, Z.ltb_lt).
    rewrite map_map. apply map_ext. intro v. now rewrite upper_height by lia.
Qed.

Definition after (b : bool) := flat_map (fun l => match l with a :: l => if eqb a b then [l] else [] | _ => [] end).
Fixpoint complete m (found : list (list bool)) : bool :=
  match m with
  | O => existsb (fun l => match l with [] => true | _ => false end) found
  | S m => complete m (after true found) && complete m (after false found)
  end.

Lemma complete_in l : forall found, complete (length l) found = true -> In l found.
Proof.
  induction l as [|b l IH]; intros found H; simpl in H.
  - now apply existsb_exists in H as ([|] & H & ?).
  - apply andb_prop in H as [plus minus]. assert (H : In l (after b found)) by (destruct b; auto).
    apply in_flat_map in H as ([|a k] & H & tail); [easy|].
    destruct a, b; simpl in tail; try easy; now destruct tail as [<-|].
Qed.

(** Everything is multiplied by [unit], a common denominator. *)
Lemma sum_total A (l : list A) F F' (u : Q) :
  (forall a, F a == inject_Z (F' a) * u)%Q -> (sum l F == inject_Z (total l F') * u)%Q.
Proof. intro H. induction l as [|a l IH]; simpl; [ring|]. rewrite inject_Z_plus, H, IH. ring. Qed.

Definition curve_of G unit K f :=
  let l := terms G (unit / (denominator f * denominator K))%bigZ f K in
  Curve 0%bigZ 0%bigZ (runs (Z.to_nat (Z.log2_up (order G))) 0 (order G) l).
Definition divides unit K f := let d := (denominator f * denominator K)%bigZ in (unit / d * d =? unit)%bigZ.

Lemma curve_label G mass unit K f a b : 0 <= order G -> 0 < #mass -> 0 < #unit -> divides unit K f = true ->
  label G mass K (ratio a unit) (ratio b unit) f = (0 <? height (curve_of G unit K f) #a + #mass * #b).
Proof.
  intros size heavy positive H. unfold divides in H. unfold label, height, curve_of. cbn [slope offset open].
  generalize dependent (unit / (denominator f * denominator K))%bigZ. intros scale H.
  rewrite BigZ.spec_eqb, Z.eqb_eq, !BigZ.spec_mul in H. rewrite runs_pool by easy. fold (below (order G)).
  assert (nonzero : forall z, z <> 0 -> ~ (inject_Z z == 0)%Q) by (unfold Qeq; simpl; lia).
  assert (sign : forall z d, 0 < d -> Qle_bool (inject_Z z * / inject_Z d) 0 = (z <=? 0)).
  { intros z [|d|d] ?; try lia. unfold Qle_bool; simpl. f_equal; lia. }
  assert (convolved : forall x, (convolution G f K x == inject_Z (filed (terms G scale f K) x) * / inject_Z #unit)%Q).
  { intro x. unfold convolution, filed, terms. induction (entries f) as [|e l IH]; [easy|].
    cbn [flat_map sum fold_right]. rewrite total_app, inject_Z_plus, Qmult_plus_distr_l, total_map.
    apply Qplus_comp; [|exact IH]. apply sum_total. intro h. cbn [place numerator].
    destruct (_ =? x); [|easy]. unfold value, ratio. rewrite <- H, !BigZ.spec_mul, !inject_Z_mult.
    field. repeat split; apply nonzero; intro zero; rewrite zero in H; lia. }
  rewrite (sum_total _ _ _ (fun x => Z.max 0 (filed (terms G scale f K) x + #a)) (/ inject_Z #unit)).
  - rewrite Z.ltb_antisym, <- (sign _ (#unit * #mass)) by lia. f_equal. apply Qleb_comp; [|easy].
    unfold ratio. change (#0%bigZ) with 0. rewrite Z.mul_0_l, !inject_Z_plus, !inject_Z_mult.
    change (inject_Z 0) with 0%Q. field. split; apply nonzero; lia.
  - intro x. unfold ratio, Qdiv. rewrite convolved, <- Qmult_plus_distr_l, <- inject_Z_plus.
    generalize (filed (terms G scale f K) x + #a). intro z. destruct (#unit) as [|d|d]; try lia.
    destruct (Z.max_spec 0 z) as [[? ->]|[? ->]]; [apply Q.max_r | rewrite Q.max_l; [easy|]]; unfold Qle; simpl; lia.
Qed.

Definition confirm G mass K inputs unit rows :=
  (0 <=? order G) && (0 <? mass)%bigZ && (0 <? unit)%bigZ && forallb (divides unit K) inputs &&
  forallb (fun f => forallb (fun e => inside G (place e)) (entries f)) (K :: inputs) &&
  complete (length inputs) (map labels rows) && sweep 64 mass (map (curve_of G unit K) inputs) rows.

Lemma confirmed G mass K inputs unit rows : confirm G mass K inputs unit rows = true ->
  Forall (lives_on G) (K :: inputs) /\ shatters G mass K inputs.
Proof.
  unfold confirm. rewrite !andb_true_iff, !BigZ.spec_ltb, !Z.ltb_lt, Z.leb_le, !forallb_forall.
  intros [[[[[[size heavy] positive] common] support] all] swept]. split.
  - apply Forall_forall. intros f Hf e He. specialize (support f Hf). rewrite forallb_forall in support.
    now apply inside_member, support.
  - intros l H. rewrite <- H in all. apply complete_in, in_map_iff in all as (r & <- & Hr).
    exists (ratio (c1 r) unit), (ratio (c2 r) unit). rewrite <- (sweep_labels _ _ _ _ _ swept Hr), map_map.
    apply map_ext_in. intros f Hf. apply curve_label; auto.
Qed.
