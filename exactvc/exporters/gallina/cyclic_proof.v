Lemma cyclic_is_group n : 0 < n -> is_group (cyclic n).
Proof.
  intro positive. unfold is_group, member; simpl. split; [|split].
  - intros. now apply Z.mod_pos_bound.
  - intros. now rewrite Zplus_mod_idemp_l, Zplus_mod_idemp_r, Z.add_assoc.
  - exists 0. split; [lia|]. intros a Ha. split; [now apply Z.mod_small|].
    exists (- a mod n). split; [now apply Z.mod_pos_bound|].
    now rewrite Zplus_mod_idemp_l, Z.add_opp_diag_l.
Qed.
