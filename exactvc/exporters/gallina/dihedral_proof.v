Lemma dihedral_is_group n : 0 < n -> is_group (dihedral n).
Proof.
  intro positive.
  assert (bound := fun x => Z.mod_pos_bound x n positive).
  assert (low : forall x, (x mod n + 0 <? n) = true) by (intro x; specialize (bound x); lia).
  assert (high : forall x, (x mod n + n <? n) = false) by (intro x; specialize (bound x); lia).
  assert (same : forall x y, (n | x - y) -> x mod n = y mod n).
  { intros x y [k H]. replace x with (y + k * n) by lia. apply Z_mod_plus_full. }
  assert (closed : forall a b, member (dihedral n) (mul (dihedral n) a b)).
  { intros a b. unfold member. cbn [dihedral order mul].
    specialize (bound (if a <? n then a + b else a - b)). destruct xorb; lia. }
  split; [auto|split].
  - intros a b c _ _ _. cbn [dihedral mul].
    destruct (a <? n), (b <? n), (c <? n); cbn [xorb]; rewrite ?low, ?high; cbn [xorb]; f_equal;
      apply same; rewrite !Z.mod_eq by lia; apply Z.mod_divide; try lia;
      match goal with |- ?x mod n = 0 => ring_simplify x end; apply Z.mod_divide; try lia;
      auto 12 using Z.divide_add_r, Z.divide_sub_r, Z.divide_mul_l, Z.divide_factor_r, Z.divide_refl,
        Z.divide_0_r, (proj2 (Z.divide_opp_r n n)).
  - exists 0. unfold member. cbn [dihedral order mul]. split; [lia|]. intros a Ha.
    replace (0 <? n) with true by lia. destruct (Z.ltb_spec a n); cbn [xorb]; split.
    + rewrite Z.mod_small; lia.
    + exists (- a mod n + 0). rewrite low. split; [specialize (bound (- a)); lia|].
      cbn [xorb]. now rewrite !Z.add_0_r, Zplus_mod_idemp_l, Z.add_opp_diag_l.
    + rewrite (same _ (a - n)), Z.mod_small by (lia || (exists 1; lia)). lia.
    + exists a. replace (a <? n) with false by lia. now rewrite Z.sub_diag.
Qed.
