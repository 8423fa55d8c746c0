Definition cyclic n := Group n (fun a b => (a + b) mod n).
