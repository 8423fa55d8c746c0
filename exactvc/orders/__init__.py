"""The maps F_{q,m}, complete sets of orders, walks, and the search for short ones."""
