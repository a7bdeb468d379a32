#include "tests/record/functions/where.h"

static void twin() {}

void sayWhereNamesakeIs()
{
    WHERE("second twin", twin);
}
