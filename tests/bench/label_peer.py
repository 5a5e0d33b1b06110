"""Times scipy.ndimage.label on a file of 2048×2048 bytes, and prints the result as JSON."""

import json
import statistics
import sys
import timeit

import numpy
from scipy import ndimage

cells = numpy.fromfile(sys.argv[1], dtype=bool).reshape(2048, 2048)
seconds = statistics.median(timeit.repeat(lambda: ndimage.label(cells), number=1, repeat=15))
print(json.dumps({"milliseconds": seconds * 1000, "count": ndimage.label(cells)[1]}))
