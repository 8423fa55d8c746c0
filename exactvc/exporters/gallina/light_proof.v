(** Light's test: it is enough that (a b) c = a (b c) when b is a generator. *)
Definition among x := existsb (Z.eqb x).
Fixpoint generate (times : Z -> Z -> Z) (reached : list Z) (steps : list (Z * Z)) :=
  match steps with
  | [] => reached
  | (a, b) :: steps =>
    generate times (if among a reached && among b reached then times a b :: reached else reached) steps
  end.
Definition light G e generators steps :=
  let all := below (order G) in
  let row := fun a => map (mul G a) all in
  let reached := generate (mul G) generators steps in
  forallb (inside G) (e :: generators) &&
  forallb (fun a => forallb (inside G) (row a) && among a reached && (mul G e a =? a) &&
    existsb (fun b => mul G b a =? e) all) all &&
  forallb (fun b => let bc := map (fun c => (c, mul G b c)) all in forallb (fun a =>
    let ab := mul G a b in forallb (fun p => mul G ab (fst p) =? mul G a (snd p)) bc) all) generators.

Lemma light_is_group G e generators steps : light G e generators steps = true -> is_group G.
Proof.
  unfold light. rewrite !andb_true_iff, !forallb_forall. intros [[given rows] middle].
  assert (all : forall x, In x (below (order G)) <-> member G x).
  { intro x. unfold below, member. rewrite in_count. lia. }
  assert (found : forall x l, among x l = true -> In x l).
  { intros x l H. apply existsb_exists in H as (y & H & E). now replace x with y by lia. }
  setoid_rewrite all in rows. do 3 setoid_rewrite andb_true_iff in rows.
  assert (closed : forall a b, member G a -> member G b -> member G (mul G a b)).
  { intros a b Ha Hb. destruct (rows a Ha) as [[[H _] _] _]. rewrite forallb_forall in H.
    now apply inside_member, H, in_map, all. }
  set (good b := member G b /\
    forall a c, member G a -> member G c -> mul G (mul G a b) c = mul G a (mul G b c)).
  assert (spread : forall steps l, Forall good l -> Forall good (generate (mul G) l steps)).
  { clear - closed found. induction steps as [|[a b] steps IH]; intros l H; [exact H|]. apply IH.
    destruct (among a l) eqn:A, (among b l) eqn:B; try exact H. constructor; [|exact H].
    rewrite Forall_forall in H. destruct (H a (found _ _ A)) as [Ga Ha], (H b (found _ _ B)) as [Gb Hb].
    split; [auto|]. intros x y Gx Gy. now rewrite <- Ha, Hb, Ha, Hb by auto. }
  split; [exact closed|split].
  - intros a b c Ha Hb Hc. destruct (rows b Hb) as [[[_ H] _] _]. apply found in H.
    enough (good b) as [_ E] by auto. revert b H Hb. intros b H _. revert b H.
    apply Forall_forall, spread, Forall_forall. intros b H. split; [apply inside_member, given; now right|].
    intros x y Hx Hy. specialize (middle b H). rewrite forallb_forall in middle.
    specialize (middle x (proj2 (all x) Hx)). rewrite forallb_forall in middle.
    now apply Z.eqb_eq, (middle (y, mul G b y)), (in_map (fun c => (c, mul G b c))), all.
  - exists e. split; [apply inside_member, given; now left|]. intros a Ha.
    destruct (rows a Ha) as [[_ unit] H]. apply existsb_exists in H as (b & Hb & inverse).
    split; [now apply Z.eqb_eq|]. exists b. split; [now apply all | now apply Z.eqb_eq].
Qed.
