#pragma once

namespace cpt {

/// Names the application and loads its translations. Call it after making each application object.
void setUpApplication();

/// The style and palette of the window.
void setUpLook();

} // namespace cpt
