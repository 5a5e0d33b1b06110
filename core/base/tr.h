#pragma once

#include <QCoreApplication>

namespace mapwright {

/// The translation context shared by the library and the editor.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Mapwright)
};

} // namespace mapwright
