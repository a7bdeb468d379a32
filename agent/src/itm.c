/* SPDX-License-Identifier: MIT */
/* Output to an ITM stimulus port. */
#include "state.h"
