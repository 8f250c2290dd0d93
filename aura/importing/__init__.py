"""Import files into the local stores: find them, plan the changes, write them, undo them."""
