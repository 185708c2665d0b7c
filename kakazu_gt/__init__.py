"""Map viewer and referee for the ASL maps Kakazu Ridge and Gavutu-Tanambogo."""
