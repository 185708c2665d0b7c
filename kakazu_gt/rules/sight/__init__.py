"""Line of sight. `sight.Sight` rules on a line; the rest say what lies along it."""
