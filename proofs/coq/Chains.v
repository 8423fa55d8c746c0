(** C(m, floor(m/2)) arrangements of m items whose prefixes give every subset.

    They come from the symmetric chains of de Bruijn, Tengbergen and Kruyswijk,
    which take the place of the matchings of Lemmas 3.12 and 3.13. *)

From ExactVC Require Import Definitions.
From mathcomp Require Import zify.

Set Implicit Arguments.
Unset Strict Implicit.

Section Chains.
Variable T : eqType.

(** The chain (base, added, rest) starts at the set [base] and gains the items
    of [added] one by one. It never gains those of [rest]. *)
Definition chain := (seq T * seq T * seq T)%type.

Definition arrangement (c : chain) : seq T :=
  let: (base, added, rest) := c in base ++ added ++ rest.

Definition centred (c : chain) : bool :=
  let: (base, _, rest) := c in size base == size rest.

Definition meets_level k (c : chain) : bool :=
  let: (base, added, _) := c in size base <= k <= size base + size added.

Definition passes_through (s : seq T) (c : chain) : Prop :=
  let: (base, added, _) := c in exists i, s =i base ++ take i added.

(** A new item turns a chain into a longer one and a shorter one. *)
Definition children x (c : chain) : seq chain :=
  let: (base, added, rest) := c in
  (base, x :: added, rest) ::
  (if added is y :: later then [:: (y :: base, later, x :: rest)] else [::]).

Fixpoint chains (items : seq T) : seq chain :=
  if items is x :: others then flatten (map (children x) (chains others))
  else [:: ([::], [::], [::])].

Lemma chains_shape items c :
  c \in chains items -> centred c /\ perm_eq (arrangement c) items.
Proof.
elim: items c => [|x items IH] c /=; first by rewrite inE => /eqP ->.
case/flatten_mapP=> [[[base added] rest]] /IH [/= balanced /seq.permP counts].
rewrite inE => /predU1P [->|].
  split=> //; apply/seq.permP => p /=.
  by rewrite -counts !count_cat /= !count_cat; lia.
case: added counts => // y later counts; rewrite inE => /eqP ->.
split=> //; apply/seq.permP => p /=.
by rewrite -counts !count_cat /=; lia.
Qed.

Lemma count_level items k :
  count (meets_level k) (chains items) = 'C(size items, k).
Proof.
elim: items k => [|x items IH] [|k] //=.
  rewrite bin0 -(bin0 (size items)) -IH.
  elim: (chains items) => //= [[[base added] rest] cs <-].
  by rewrite count_cat; case: added => /= *; lia.
rewrite binS -!IH; elim: (chains items) => //= [[[base added] rest] cs].
by rewrite count_cat => ->; case: added => /= *; lia.
Qed.

(** A centred chain meets the middle level. *)
Lemma size_chains items : size (chains items) = 'C(size items, (size items)./2).
Proof.
rewrite -count_level; apply/esym/eqP; rewrite -all_count.
apply/allP => [[[base added] rest]] /chains_shape [/= + /perm_size].
by rewrite !size_cat; lia.
Qed.

Lemma chains_cover items (A : pred T) :
  exists2 c, c \in chains items & passes_through (filter A items) c.
Proof.
elim: items => [|x items [[[base added] rest] parent [i same]]] /=.
  by exists ([::], [::], [::]); [rewrite inE | exists 0].
suff [c child through] : exists2 c, c \in children x (base, added, rest) &
    passes_through (if A x then x :: filter A items else filter A items) c.
  by exists c => //; apply/flatten_mapP; exists (base, added, rest).
case: (A x).
  exists (base, x :: added, rest); first exact: mem_head.
  by exists i.+1 => z; rewrite /= inE same !mem_cat inE orbCA.
case: added i {parent} same => [|y later] [|i] same.
1-3: by eexists; [exact: mem_head | exists 0].
exists (y :: base, later, x :: rest); first by rewrite !inE eqxx orbT.
by exists i => z; rewrite same /= !(inE, mem_cat) orbCA.
Qed.

Lemma passes_through_prefix s c :
  passes_through s c -> exists i, s =i take i (arrangement c).
Proof.
case: c => [[base added] rest] [i same] /=.
exists (size (base ++ take i added)).
by rewrite -{2}(cat_take_drop i added) -catA catA take_size_cat.
Qed.

End Chains.

Theorem prefixes_cover m : exists walk : seq (seq 'I_m),
  [/\ is_walk walk, size walk = 'C(m, m./2) &
      forall A : {set 'I_m},
        exists2 step, step \in walk & exists i, A = [set k in take i step]].
Proof.
exists (map (@arrangement _) (chains (enum 'I_m))); split.
- by move=> _ /mapP [c /chains_shape [_ ?] ->].
- by rewrite size_map size_chains size_enum_ord.
move=> A; have [c inc] := chains_cover (enum 'I_m) (mem A).
case/passes_through_prefix=> i same; exists (arrangement c); first exact: map_f.
by exists i; apply/setP => k; rewrite inE -same mem_filter mem_enum andbT.
Qed.
