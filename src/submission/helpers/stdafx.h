/* Stands in for the headers of a Visual Studio project, with what they usually bring in. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <iostream>
#endif
