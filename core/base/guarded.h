#pragma once

#include "core/base/cancel.h"
#include "core/base/error.h"
#include "core/base/tr.h"

namespace mapwright {

/// Calls plugin code, and converts any exception from it to Error or Cancelled.
template <typename Call>
void guarded(const Call& call)
{
    try {
        call();
    } catch (const Cancelled&) {
        throw;
    } catch (const GenerationError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw Error(Tr::tr("there is not enough memory"));
    } catch (const std::exception& exception) {
        throw Error(QString::fromUtf8(exception.what()));
    } catch (...) {
        throw Error(Tr::tr("it threw an unknown exception"));
    }
}

} // namespace mapwright
