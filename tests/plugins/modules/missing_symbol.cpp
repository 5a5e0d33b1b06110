#include "core/base/plugin_id.h"

#include <QObject>

/// Defined nowhere, as when a module was built against another release of a library.
extern Q_DECL_IMPORT int missingSymbol;

class MissingSymbol : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)

public:
    MissingSymbol() { ++missingSymbol; }
};

#include "missing_symbol.moc"
