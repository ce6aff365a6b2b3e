// The headers that the site precompiles.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
