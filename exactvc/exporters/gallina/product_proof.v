Lemma product_is_group G H : is_group G -> is_group H -> is_group (product G H).
Proof.
  intros (closedG & assocG & e & Ge & unitG) (closedH & assocH & f & Hf & unitH).
  assert (positive : 0 < order H) by (unfold member in Hf; lia).
  assert (first : forall a, member (product G H) a -> member G (a / order H)).
  { intros a [low high]. split; [apply Z.div_pos | apply Z.div_lt_upper_bound]; simpl in high; lia. }
  assert (second : forall a, member H (a mod order H)) by (intro; now apply Z.mod_pos_bound).
  assert (pair : forall x y, member G x -> member H y -> member (product G H) (x * order H + y)).
  { unfold member; simpl; nia. }
  assert (left : forall x y, member H y -> (x * order H + y) / order H = x).
  { intros x y Hy. rewrite Z.div_add_l, Z.div_small by (assumption || lia). lia. }
  assert (right : forall x y, member H y -> (x * order H + y) mod order H = y).
  { intros x y Hy. now rewrite Z.add_comm, Z_mod_plus_full, Z.mod_small. }
  split; [|split]; cbn [product mul].
  - auto.
  - intros. now rewrite !left, !right, assocG, assocH by auto.
  - exists (e * order H + f). split; [auto|]. intros a Ha.
    destruct (unitG _ (first _ Ha)) as (idG & x & Gx & invG), (unitH _ (second a)) as (idH & y & Hy & invH).
    split.
    + rewrite left, right, idG, idH, Z.mul_comm by auto. symmetry. apply Z_div_mod_eq_full.
    + exists (x * order H + y). split; [auto|]. now rewrite left, right, invG, invH by auto.
Qed.
