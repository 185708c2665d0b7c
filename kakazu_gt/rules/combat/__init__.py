"""The arithmetic of combat. It changes nothing: `play.combat` carries out what it works out."""
