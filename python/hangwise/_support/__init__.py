"""What any module may need and no user does: argument checks, extras and the shipped files."""
