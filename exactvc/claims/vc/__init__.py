"""The claims of Petersen and Sepliarskaia's paper on the VC dimension."""
