#pragma once

/// Prints the label, and the file and the offset from which the kernel mapped the function.
void sayWhere(const char *label, const void *function);

#define WHERE(label, function) sayWhere(label, reinterpret_cast<const void *>(function))

void sayWhereNamesakeIs();
void sayWhereLibraryIs();
