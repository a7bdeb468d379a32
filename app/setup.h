#pragma once

namespace cpt {

/// Names the application and loads its translations. Call it after making each application object.
void setUpApplication();

/// Sets the window's style and palette.
void setUpLook();

} // namespace cpt
