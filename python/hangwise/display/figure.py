"""A matplotlib figure that does without pyplot."""

import io

from matplotlib.figure import Figure


class LoneFigure(Figure):
    """No window opens for it, and the program's own figures are left alone."""

    def _repr_png_(self) -> bytes:
        # A notebook learns to draw figures only once pyplot is in use.
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()
